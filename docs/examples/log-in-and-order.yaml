name: log in and order
parameters:
  - name: address
  - name: user
  - {name: password, type: secret}
  - name: product
outputs: [order]
steps:
  - navigate: "{address}"
  - if: {visible: {name: Log in, role: Button}}
    then:
      - fill: User
        text: "{user}"
      - fill: Password
        text: "{password}"
      - click: {name: Log in, role: Button}
        expect: {visible: Product}
  - call: order.yaml
    with: {product: "{product}"}
