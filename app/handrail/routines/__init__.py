"""The pack format, its expressions and the machine that walks a routine. No I/O, no clock."""
