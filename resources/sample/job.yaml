name: add a contact
description: A sample. It fills in a small address book, and reads the new contact's number.
app: clawd-sample
parameters:
  - {name: company, default: Harbour Works}
  - {name: city, default: Hamburg}
  - {name: kind, default: Supplier, choices: [Customer, Supplier, Partner]}
outputs: [number]
setup:
  - if: {not: {running: clawd-sample}}
    then:
      - launch: clawd-sample
steps:
  - fill: Company
    text: "{company}"
  - fill: City
    text: "{city}"
  - select: Kind
    value: "{kind}"
  - click: Add contact
    commit: true
  - read: {matching: 'Contact (\d+) added'}
    into: number
