name: enter an order
parameters:
  - name: reference
  - name: customer
  - {name: product, default: Bolts}
  - {name: quantity, type: integer}
  - {name: program, type: file, default: orderdesk.py}
  - {name: database, type: file, default: ~/orders.db}
outputs: [order]
setup:
  - launch: "{program}"
    arguments: ["{database}"]
handlers:
  - when: {window: Tip of the day}
    steps:
      - click: OK
  - when: {visible: out of stock}
    steps:
      - click: OK
      - stop: rejected
        reason: "No {product} in stock"
look_up:
  - fill: Find
    text: "{reference}"
  - press: Enter
  - assert: {visible: {matching: "^{reference} is "}}
already_done: {visible: {matching: "^{reference} is order"}}
steps:
  - fill: Reference
    text: "{reference}"
  - fill: Customer
    text: "{customer}"
  - select: Product
    value: "{product}"
  - fill: Quantity
    text: "{quantity}"
  - click: Create order
    commit: true
  - read: {matching: 'Order (SO-\d+) created'}
    into: order
