ARG BASE=node:24-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
# The image holds what `npm pack` releases. Beside it go the two native modules, at their locked versions.
RUN npm pack --pack-destination /tmp \
    && mkdir /app \
    && tar --extract --gzip --file /tmp/tilerace-*.tgz --strip-components 1 --directory /app \
    && cp pnpm-lock.yaml pnpm-workspace.yaml /app \
    && cd /app \
    && npx --yes "$(node --print 'require("./package.json").packageManager')" install --prod --frozen-lockfile \
        --ignore-scripts \
    && rm pnpm-lock.yaml pnpm-workspace.yaml

FROM ${BASE}
ENV NODE_ENV=production PORT=2567 DATA_DIR=/data
COPY --from=build /app /app
# A fresh volume takes its owner from this folder.
RUN ln -s /app/scripts/tilerace.cjs /usr/local/bin/tilerace && install --directory --mode 700 --owner node --group node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["node", "--eval", "fetch(`http://localhost:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["tilerace"]
CMD ["serve"]
