# Calc asks about the format for a CSV file, and not for one of its own.
name: save in its format
app: soffice.bin
parameters:
  - {name: sheet, type: file}
  - name: note
handlers:
  - when: {window: Text Import}
    steps:
      - click: OK
  - when: {visible: {matching: '^Use .* Format!$'}}
    steps:
      - click: {matching: '^Use .* Format!$'}
setup:
  - launch: libreoffice
    arguments: ["--nologo", "{sheet}"]
steps:
  - fill: B1
    text: "{note}"
    timeout: 60s
  - press: ctrl+s
