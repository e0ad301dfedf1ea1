packages:
  - packages/*
  - apps/*
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
  - msw
  - "@swc/core"
  - protobufjs
overrides:
  # Its next major needs Node 22. Only a peer in the benchmark uses it.
  "@modelcontextprotocol/sdk>@hono/node-server": ^1.19.9
  # Later versions need Node 22.
  "@typespec/asset-emitter": 0.79.1
  # The tests read the samples' TypeSpec, and run none of their mock servers.
  "@typespec/http-specs>@typespec/spec-api": "-"
  "@typespec/http-specs>@typespec/spector": "-"
  "@typespec/http-specs>deep-equal": "-"
  # Later versions need Node 24. Only the benchmark uses it.
  "@stoplight/prism-core": 5.8.0
