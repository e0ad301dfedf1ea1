packages:
  - packages/*
  - apps/*
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
  - msw
overrides:
  # Its next major needs Node 22. Only a peer in the benchmark uses it.
  "@modelcontextprotocol/sdk>@hono/node-server": ^1.19.9
