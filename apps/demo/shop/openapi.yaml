openapi: 3.1.0
info:
  title: Tea Shop
  version: 1.0.0
  description: >-
    A small shop that lives in the demo's memory. Customers order with an **API key**, and the staff restock and ship
    with **OAuth**.
servers:
  - url: /api
security:
  - shopKey: []
tags:
  - name: products
  - name: orders

paths:
  /categories:
    get:
      operationId: getCategories
      summary: List the kinds of tea that the shop sells
      tags: [products]
      security: []
      responses:
        "200":
          description: The categories
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Category" } }

  /products:
    get:
      operationId: listProducts
      summary: List the teas, with their prices and stock
      tags: [products]
      parameters:
        - {
            name: category,
            in: query,
            description: Only teas of this kind.,
            schema: { $ref: "#/components/schemas/Category" },
          }
        - { name: inStock, in: query, description: Only teas that can be ordered now., schema: { type: boolean } }
      responses:
        "200":
          description: The teas
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Product" } }

  /products/{sku}:
    parameters:
      - $ref: "#/components/parameters/sku"
    get:
      operationId: getProduct
      summary: Get one tea
      tags: [products]
      responses:
        "200": { $ref: "#/components/responses/Product" }
        "404": { $ref: "#/components/responses/Refusal" }

  /products/{sku}/deliveries:
    parameters:
      - $ref: "#/components/parameters/sku"
    post:
      operationId: restockProduct
      summary: Add tins of a tea to the stock
      tags: [products]
      security:
        - staffLogin: [stock]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [quantity]
              properties:
                quantity: { $ref: "#/components/schemas/Quantity" }
      responses:
        "200": { $ref: "#/components/responses/Product" }
        "404": { $ref: "#/components/responses/Refusal" }

  /products/{sku}/photo:
    parameters:
      - $ref: "#/components/parameters/sku"
    get:
      operationId: getProductPhoto
      summary: Get the photo of a tea
      tags: [products]
      responses:
        "200":
          description: The photo
          content: { image/png: {}, image/jpeg: {} }
        "404": { $ref: "#/components/responses/Refusal" }
    put:
      operationId: uploadProductPhoto
      summary: Upload a photo of a tea
      tags: [products]
      security:
        - staffLogin: [stock]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [photo]
              properties:
                photo: { type: string, format: binary, description: A PNG or JPEG file. }
                caption: { type: string, maxLength: 200 }
      responses:
        "200": { $ref: "#/components/responses/Product" }
        "404": { $ref: "#/components/responses/Refusal" }
        "415": { $ref: "#/components/responses/Refusal" }

  /orders:
    get:
      operationId: listOrders
      summary: List the orders, newest first
      tags: [orders]
      parameters:
        - {
            name: state,
            in: query,
            description: Only orders in this state.,
            schema: { $ref: "#/components/schemas/OrderState" },
          }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: The orders
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Order" } }
    post:
      operationId: createOrder
      summary: Order a tea, and take it from the stock
      tags: [orders]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sku, quantity]
              properties:
                sku: { $ref: "#/components/schemas/Sku" }
                quantity: { $ref: "#/components/schemas/Quantity" }
      responses:
        "201": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }

  /orders/{orderId}:
    parameters:
      - $ref: "#/components/parameters/orderId"
    get:
      operationId: getOrder
      summary: Get one order
      tags: [orders]
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: cancelOrder
      summary: Cancel an unpaid order, and put its tea back
      tags: [orders]
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }

  /orders/{orderId}/payment:
    parameters:
      - $ref: "#/components/parameters/orderId"
    post:
      operationId: payOrder
      summary: Pay for an order. The bank is always busy at the first try.
      tags: [orders]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [card]
              properties:
                card: { type: string, enum: [valid, expired], description: Which of the two test cards pays. }
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "402": { $ref: "#/components/responses/Refusal" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }
        "429":
          description: The bank is busy, and nothing was charged
          headers:
            Retry-After: { required: true, schema: { type: integer } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Refusal" }

  /orders/{orderId}/shipment:
    parameters:
      - $ref: "#/components/parameters/orderId"
    post:
      operationId: shipOrder
      summary: Ship a paid order
      tags: [orders]
      security:
        - staffLogin: [shipping]
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }

  /catalog:
    get:
      operationId: getCatalog
      summary: List the names of the teas
      deprecated: true
      tags: [products]
      responses:
        "200":
          description: The names
          content:
            application/json:
              schema: { type: array, items: { type: string } }

  /reset:
    post:
      operationId: resetShop
      summary: Forget every order, and go back to the first stock
      x-internal: true
      security:
        - staffLogin: [stock]
      responses:
        "204": { description: The shop is as new }

components:
  securitySchemes:
    shopKey:
      type: apiKey
      in: header
      name: X-Shop-Key
      description: The demo takes `sample-key`.
    staffLogin:
      type: oauth2
      description: The demo takes the client `sample-client` with the secret `sample-secret`.
      flows:
        clientCredentials:
          tokenUrl: /oauth/token
          scopes:
            stock: Change products and their stock
            shipping: Ship orders

  parameters:
    sku: { name: sku, in: path, required: true, schema: { $ref: "#/components/schemas/Sku" } }
    orderId: { name: orderId, in: path, required: true, description: The order's number., schema: { type: integer } }

  responses:
    Product:
      description: The tea
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Product" }
    Order:
      description: The order
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Order" }
    Refusal:
      description: Why it was not done
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Refusal" }

  schemas:
    Sku: { type: string, description: "The tea's code, such as sencha or assam." }
    Quantity: { type: integer, minimum: 1, maximum: 50, description: The number of tins. }
    Category: { type: string, enum: [green, black, oolong, herbal] }
    OrderState: { type: string, enum: [open, paid, shipped, cancelled] }
    Product:
      type: object
      required: [sku, name, category, priceCents, stock]
      properties:
        sku: { $ref: "#/components/schemas/Sku" }
        name: { type: string }
        category: { $ref: "#/components/schemas/Category" }
        priceCents: { type: integer }
        stock: { type: integer }
        photo:
          type: object
          required: [bytes]
          properties:
            bytes: { type: integer }
            caption: { type: string }
    Order:
      type: object
      required: [id, sku, quantity, totalCents, state]
      properties:
        id: { type: integer }
        sku: { $ref: "#/components/schemas/Sku" }
        quantity: { $ref: "#/components/schemas/Quantity" }
        totalCents: { type: integer }
        state: { $ref: "#/components/schemas/OrderState" }
        tracking: { type: string }
    Refusal:
      type: object
      required: [reason]
      properties:
        reason: { type: string }
