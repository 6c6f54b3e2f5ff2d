ARG BASE=node:24-slim

# Only the native modules differ between processors, and they come compiled. So no step runs under emulation.
FROM --platform=$BUILDPLATFORM ${BASE} AS build
WORKDIR /source
COPY . .
# The image holds what `npm pack` releases. A fresh volume takes its owner from the folder /data.
RUN npm pack --loglevel warn --pack-destination /tmp \
    && mkdir --parents /image/app /image/usr/local/bin \
    && tar --extract --gzip --file /tmp/tilerace-*.tgz --strip-components 1 --directory /image/app \
    && ln -s /app/scripts/tilerace.cjs /image/usr/local/bin/tilerace \
    && install --directory --mode 700 --owner node --group node /image/data

# Beside it go the two native modules, at their locked versions. Node's name for amd64 is x64.
ARG TARGETARCH
WORKDIR /image/app
RUN cp /source/pnpm-lock.yaml /source/pnpm-workspace.yaml . \
    && npx --yes "$(node --print 'require("./package.json").packageManager')" install --prod --frozen-lockfile \
        --ignore-scripts --cpu "$(echo "$TARGETARCH" | sed s/amd64/x64/)" \
    && rm pnpm-lock.yaml pnpm-workspace.yaml

FROM ${BASE}
ENV NODE_ENV=production PORT=2567 DATA_DIR=/data
COPY --from=build /image /
USER node
WORKDIR /data
VOLUME /data
EXPOSE 2567
# The base has no curl, and bash starts in a small part of Node's time. Docker 24 and older refuse --start-interval.
HEALTHCHECK --interval=15s --timeout=5s --start-period=5m \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/localhost/$PORT && printf 'HEAD /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [[ $status == 200 ]]"]
ENTRYPOINT ["tilerace"]
CMD ["serve"]
