arazzo: 1.0.1
info: { title: Pets, version: "1" }
sourceDescriptions: [{ name: pets, type: openapi, url: ./pets.json }]
workflows:
  - workflowId: addAndGet
    steps:
      - stepId: add
        operationId: addPet
        requestBody: { payload: { name: Rex } }
        successCriteria:
          - condition: $statusCode == 200
        outputs: { id: "$response.body#/id" }
      - stepId: get
        operationId: getPet
        parameters: [{ name: id, in: path, value: $steps.add.outputs.id }]
    outputs: { id: $steps.add.outputs.id }
