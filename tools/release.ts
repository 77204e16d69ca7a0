/** `npm run release`. */
import { rmSync } from "node:fs";
import { message, runCommand } from "./cli/messages.js";
import { writeRelease } from "./release/archive";
import { repositoryUrl } from "./release/repository";

await runCommand(() => {
  rmSync("release", { recursive: true, force: true });
  const tag = process.env.GITHUB_REF_TYPE === "tag" ? process.env.GITHUB_REF_NAME : undefined;
  console.log(
    message(
      "released",
      writeRelease({ built: "dist", out: "release", repository: repositoryUrl(), tag }),
    ),
  );
});
