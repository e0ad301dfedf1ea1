openapi: 3.1.0
info:
  title: Parcels
  version: 1.0.0
security:
  - parcelsKey: []
paths:
  /parcels:
    post:
      operationId: createParcel
      summary: Send a parcel
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Parcel" }
      responses:
        "201": { $ref: "#/components/responses/Parcel" }
  /parcels/{parcelId}:
    get:
      operationId: getParcel
      summary: Track a parcel
      parameters:
        - { name: parcelId, in: path, required: true, schema: { type: integer, format: int64 } }
      responses:
        "200": { $ref: "#/components/responses/Parcel" }
components:
  securitySchemes:
    parcelsKey: { type: apiKey, in: header, name: X-Parcels-Key }
  responses:
    Parcel:
      description: The parcel
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Parcel" }
  schemas:
    Parcel:
      type: object
      required: [id, to, speed]
      properties:
        id: { type: integer, format: int64, readOnly: true }
        to: { type: string, description: The city to deliver to. }
        speed: { type: string, enum: [standard, express] }
