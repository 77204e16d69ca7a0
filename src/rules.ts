export * as metal from "./metal/rules";
