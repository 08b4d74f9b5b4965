name: starts with an empty form
parameters:
  - {name: program, type: file, default: ../orderdesk.py}
setup:
  - launch: "{program}"
    arguments: [":memory:"]
steps:
  - assert: {focused: {name: Reference, role: Edit}}
  - assert: {snapshot: form}
