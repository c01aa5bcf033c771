module github.com/arbiter/arbiter

go 1.26
