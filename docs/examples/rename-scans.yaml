# scan-12.txt becomes invoice-12.txt. Other files keep their names.
name: rename scans
app: thunar
parameters:
  - {name: folder, type: file}
setup:
  - launch: thunar
    arguments: ["{folder}"]
  - press: ctrl+2 # The list view.
steps:
  - read: {role: Table, column: Size}
    as: list
    into: files
  - for_each: "{files}"
    as: file
    steps:
      - if: {matches: ["{file}", '^scan-\d+\.txt$']}
        then:
          - set: number
            value: "{file}"
            matching: '(\d+)'
          - click: "{file}"
          - press: F2
          - fill: {role: Edit}
            text: "invoice-{number}.txt"
          - click: Rename
            commit: true
            expect: {visible: "invoice-{number}.txt"}
