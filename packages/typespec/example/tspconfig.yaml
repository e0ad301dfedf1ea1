emit:
  - "@toolweft/typespec"
options:
  "@toolweft/typespec":
    emitter-output-dir: "{project-root}/generated"
    tags: [agents]
