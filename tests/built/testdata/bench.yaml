name: bench
version: 1.2.3
config: {variables: {height: {type: integer, default: 90}}}
resources:
  bench:index:Top: {}
  bench:tools:Vise: {}
