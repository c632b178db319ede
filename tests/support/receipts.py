"""Made-up receipts, as pictures and as PDFs."""

from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfgen.canvas import Canvas

CAFE = [
    ("Harbour Cafe Ltd", ""),
    ("Date: 17/02/2027 12:41", ""),
    ("Soup of the day", "9.50"),
    ("Grilled halloumi", "27.00"),
    ("Subtotal", "36.50"),
    ("Sales tax", "3.65"),
    ("TOTAL", "$40.15"),
    ("Cash", "50.00"),
    ("Change", "9.85"),
]


def picture(lines=CAFE):
    page = Image.new("RGB", (560, 60 + 48 * len(lines)), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(28)
    for number, (left, right) in enumerate(lines):
        draw.text((30, 30 + 48 * number), left, "black", font)
        draw.text((530, 30 + 48 * number), right, "black", font, anchor="ra")
    return page


def write_pdf(path, lines=CAFE):
    canvas = Canvas(str(path), pagesize=(280, 40 + 22 * len(lines)))
    for number, (left, right) in enumerate(reversed(lines)):
        canvas.drawString(15, 20 + 22 * number, left)
        canvas.drawRightString(265, 20 + 22 * number, right)
    canvas.save()
    return path


def paid(path, total, day="17/02/2027", merchant="City Cabs Ltd"):
    return write_pdf(path, [(merchant, ""), (f"Date: {day}", ""), ("Total", total)])
