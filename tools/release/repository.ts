import { spawnSync } from "node:child_process";
import { Failure } from "../cli/messages.js";

/** An HTTPS or SSH address on GitHub. Whatever comes before the host, such as a token, is left out. */
const GITHUB_REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** The web address of the repository in `folder`: the workflow's own, else that of its `origin` remote. */
export function repositoryUrl(folder = ".", env = process.env): string {
  if (env.GITHUB_SERVER_URL && env.GITHUB_REPOSITORY)
    return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  const { stdout } = spawnSync("git", ["remote", "get-url", "origin"], {
    cwd: folder,
    encoding: "utf8",
  });
  const path = GITHUB_REMOTE.exec(stdout?.trim() ?? "")?.[1];
  if (!path) throw new Failure("noRepository");
  return `https://github.com/${path}`;
}
