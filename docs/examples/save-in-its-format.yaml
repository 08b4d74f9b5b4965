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
  - when: {window: Confirm File Format}
    steps:
      - click: {matching: '^Use (?!ODF)'}
setup:
  - launch: libreoffice
    arguments: ["{sheet}"]
steps:
  - fill: B1
    text: "{note}"
    timeout: 60s
  - press: ctrl+s
