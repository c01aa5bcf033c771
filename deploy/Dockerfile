# The image of `make image`, for Docker with BuildKit (the old builder has no $BUILDPLATFORM) or for buildah.
# From the repository root:
#   docker build -f deploy/Dockerfile -t arbiter .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
# The version of a source tree that has no Git history: --build-arg VERSION=v1.2.3
ARG VERSION
# Go stamps the version from Git, which must not take what .dockerignore left out for a change.
# A clone that borrows its objects (--shared, --reference) has left its history outside, and counts as no checkout.
RUN [ ! -e .git/objects/info/alternates ] && git ls-files -z --deleted | git update-index -z --assume-unchanged --stdin || rm -rf .git
RUN CGO_ENABLED=0 GOOS=linux GOARCH=$TARGETARCH go build -trimpath -ldflags="-s -w -X $(go list -m)/service/server.version=$VERSION" -o /out/arbiter ./cmd/arbiter
# A zip archive that comes through a pipe is read from a temporary file.
RUN mkdir -m 1777 /out/tmp

FROM scratch
COPY --from=build /out /
USER 65532:65532
ENV ARBITER_HTTP_ADDR=:8080 ARBITER_GRPC_ADDR=:50051 ARBITER_METRICS_ADDR=:9464
EXPOSE 50051/tcp 8080/tcp 9464/tcp
ENTRYPOINT ["/arbiter"]
CMD ["serve"]
