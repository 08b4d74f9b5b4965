# It acts in whichever page its caller is.
name: order
parameters:
  - name: product
outputs: [order]
steps:
  - select: Product
    value: "{product}"
  - click: Add order
    commit: true
  - read: {matching: 'Order (\d+) added'}
    into: order
