name: creates an order
steps:
  - call: ../enter-order.yaml
    with: {reference: A-1, customer: Harbour Works, quantity: 5}
  - assert: {equals: ["{order}", SO-1]}
  - assert: {shows: [{name: Customer, role: Edit}, ""]}
