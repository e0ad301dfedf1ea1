packages:
  - packages/*
  - apps/*
engineStrict: true
# Among other things, this keeps @opentelemetry/api at a version that its SDK takes: a later one ignores the SDK's tracer.
strictPeerDependencies: true
allowBuilds:
  "@scarf/scarf": false
  "@swc/core": false
  esbuild: false
  msw: false
  protobufjs: false
  workerd: false
overrides:
  # The tests read the samples' TypeSpec, and run none of their mock servers.
  "@typespec/http-specs>@typespec/spec-api": "-"
  "@typespec/http-specs>@typespec/spector": "-"
  "@typespec/http-specs>deep-equal": "-"
  # The latest samples ask for these libraries' previous release. The tests compile them with the latest.
  "@typespec/http-specs>@typespec/events": "-"
  "@typespec/http-specs>@typespec/rest": "-"
  "@typespec/http-specs>@typespec/sse": "-"
  "@typespec/http-specs>@typespec/versioning": "-"
