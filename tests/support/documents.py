"""Makes PDF and Word files, and packs that hold documents."""

import hashlib
import io

import docx
from PIL import Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import SimpleDocTemplate

from handrail.routines.format import Manifest
from handrail.routines.pack import Pack

STYLES = getSampleStyleSheet()
SCAN = object()


def pack_of(documents, name="hr"):
    files = {path: text.encode() if isinstance(text, str) else text for path, text in documents.items()}
    digest = hashlib.sha256(repr(files).encode()).hexdigest()
    return Pack(Manifest(format=1, id=name, name=name, version="1.0.0"), {}, [], digest, documents=files)


def pdf_of_lines(*pages, font="Helvetica", **options):
    """Each page is a list of lines, or SCAN for a picture."""
    file = io.BytesIO()
    canvas = Canvas(file, **options)
    for page in pages:
        if page is SCAN:
            canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 595, 842)
        else:
            canvas.setFont(font, 10)
            for row, line in enumerate(page):
                canvas.drawString(72, 750 - 12 * row, line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def typeset_pdf(*flowables):
    def furniture(canvas, document):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(72, 810, "Acme Ltd, internal")
        canvas.drawString(72, 30, f"Revision 4, sheet {document.page}")

    file = io.BytesIO()
    SimpleDocTemplate(file).build(list(flowables), onFirstPage=furniture, onLaterPages=furniture)
    return file.getvalue()


def bare_pdf(*flowables):
    file = io.BytesIO()
    SimpleDocTemplate(file).build(list(flowables))
    return file.getvalue()


def word_file(write):
    document, file = docx.Document(), io.BytesIO()
    write(document)
    document.save(file)
    return file.getvalue()
