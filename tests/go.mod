module github.com/sdkgen/sdkgen/tests

go 1.26.8

require (
	github.com/google/go-cmp v0.7.0
	github.com/rogpeppe/go-internal v1.14.1
	github.com/sdkgen/sdkgen v0.0.0
)

replace github.com/sdkgen/sdkgen => ../
