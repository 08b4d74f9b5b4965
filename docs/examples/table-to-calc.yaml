# Copies two columns of a page's table into a spreadsheet, and saves that.
name: table to calc
parameters:
  - name: address
  - {name: sheet, type: file}
outputs: []
steps:
  - navigate: "{address}"
  - read: Prices
    as: table
    into: prices
  - launch: libreoffice
    arguments: ["{sheet}"]
  - click: A1
    timeout: 60s
  - for_each: "{prices}"
    as: row
    steps:
      - type: "{row.Product}\t{row.Price}\n"
  - press: ctrl+s
