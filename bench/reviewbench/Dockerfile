# From the repository's root: docker build -f bench/reviewbench/Dockerfile -t deep-review-agent .
FROM node:24-bookworm
COPY package.json /opt/deep-review/
COPY dist /opt/deep-review/dist
COPY prompts /opt/deep-review/prompts
COPY bench/reviewbench/agent.js /opt/deep-review/bench/reviewbench/
ENTRYPOINT ["node", "/opt/deep-review/bench/reviewbench/agent.js"]
