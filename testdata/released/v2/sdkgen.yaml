# What gen generates here. Paths lead from this file, and flags win over it.
# `gen project --json-schema` prints a JSON Schema of it, for completion in an editor.
formatVersion: 1
schema: schema.yaml
languages: [nodejs, python, go, java, dotnet]
out: sdk

# Send every secret, constant and default, as the schema has them and Pulumi's SDKs do not.
fixQuirks: true

# What gen docs writes: html or markdown.
docs:
  out: site
  format: html
