# Kotlin and Swift clients, with names of your choosing. See docs/generating-clients.md.
version: v2
managed:
  enabled: true
  override:
    - { file_option: java_package_prefix, value: com.example, path: arbiter }
    - { file_option: swift_prefix, value: Arbiter, path: arbiter }
  disable:
    - path: google
inputs:
  - directory: dist/proto
    paths: [dist/proto/arbiter]
plugins:
  - { protoc_builtin: java, out: dist/kotlin }
  - { protoc_builtin: kotlin, out: dist/kotlin }
  - { local: protoc-gen-swift, out: dist/swift }
