"""All the rules on one page, and the sheet to print."""
