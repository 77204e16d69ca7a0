export * as metal from "./metal/rules";
export * as d100 from "./d100/rules";
