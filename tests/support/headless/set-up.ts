export { buildHeadless as default } from "../../../playground/headless/build";
