# A starter. Its calls fit Fyle's published spender description, but it has never met the live service.
format: 1
id: fyle
name: Fyle expenses
version: 0.1.0
connections: [fyle]
# Fyle takes a claim's amount in your organisation's own currency. Put that here.
currency: USD
