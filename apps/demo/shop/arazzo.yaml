arazzo: 1.0.1
info:
  title: Tea Shop workflows
  version: 1.0.0
sourceDescriptions:
  - name: shop
    type: openapi
    url: ./openapi.yaml

workflows:
  - workflowId: buyTea
    summary: Buy a tea and ship it, restocking first if the shelf is short
    inputs:
      $ref: "#/components/inputs/purchase"
    steps:
      - stepId: checkStock
        description: Looks at the shelf, and skips the restocking if there is enough.
        operationId: getProduct
        parameters:
          - { name: sku, in: path, value: $inputs.sku }
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          stock: $response.body#/stock
        onSuccess:
          - name: inStock
            type: goto
            stepId: checkout
            criteria:
              - condition: $response.body#/stock >= $inputs.quantity

      - stepId: restock
        description: Signs in as the staff, with OAuth.
        operationId: restockProduct
        parameters:
          - { name: sku, in: path, value: $inputs.sku }
        requestBody:
          payload: { quantity: $inputs.quantity }
        successCriteria:
          - condition: $statusCode == 200

      - stepId: checkout
        workflowId: orderAndPay
        parameters:
          - { name: sku, value: $inputs.sku }
          - { name: quantity, value: $inputs.quantity }
          - { name: card, value: $inputs.card }
        outputs:
          orderId: $outputs.orderId
          totalCents: $outputs.totalCents

      - stepId: ship
        operationId: shipOrder
        parameters:
          - { name: orderId, in: path, value: $steps.checkout.outputs.orderId }
        successCriteria:
          - condition: $statusCode == 200
          - condition: $response.body#/state == 'shipped'
        outputs:
          tracking: $response.body#/tracking
    outputs:
      orderId: $steps.checkout.outputs.orderId
      totalCents: $steps.checkout.outputs.totalCents
      tracking: $steps.ship.outputs.tracking

  - workflowId: orderAndPay
    summary: Order a tea and pay for it, trying again while the bank is busy
    inputs:
      $ref: "#/components/inputs/purchase"
    steps:
      - stepId: order
        operationId: createOrder
        requestBody:
          payload: { sku: $inputs.sku, quantity: $inputs.quantity }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          id: $response.body#/id

      - stepId: pay
        description: The bank is always busy at the first try, and says when to come back.
        operationId: payOrder
        parameters:
          - { name: orderId, in: path, value: $steps.order.outputs.id }
        requestBody:
          payload: { card: $inputs.card }
        successCriteria:
          - condition: $statusCode == 200
        outputs:
          totalCents: $response.body#/totalCents
        onFailure:
          - name: bankBusy
            type: retry
            retryAfter: 1
            retryLimit: 3
            criteria:
              - condition: $statusCode == 429
    outputs:
      orderId: $steps.order.outputs.id
      totalCents: $steps.pay.outputs.totalCents

components:
  inputs:
    purchase:
      type: object
      properties:
        sku:
          type: string
          enum: [sencha, assam, tieguanyin, rooibos]
          default: sencha
          description: The tea, of which tieguanyin is sold out at first.
        quantity:
          type: integer
          minimum: 1
          maximum: 50
          default: 2
          description: The number of tins.
        card:
          type: string
          enum: [valid, expired]
          default: valid
          description: The expired test card is declined.
