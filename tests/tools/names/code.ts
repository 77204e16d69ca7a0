/** Asks the compiler which strings the code can make. */
import ts from "typescript";

/** Stands for a part of a string that the types leave open. */
export const ANY = "*";

const product = (heads: string[], tails: string[]): string[] =>
  heads.flatMap((head) => tails.map((tail) => head + tail));

function nodesOf(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void nodesOf(child, found));
  return found;
}

export class Code {
  readonly nodes: ts.Node[];
  private readonly checker: ts.TypeChecker;

  constructor(files: string[]) {
    // Foundry's types are slow to load, and hold none of our names.
    const program = ts.createProgram(files, {
      strict: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      types: [],
    });
    this.checker = program.getTypeChecker();
    this.nodes = files.flatMap((file) => nodesOf(program.getSourceFile(file) as ts.Node));
  }

  callsTo(name: string): (ts.CallExpression | ts.NewExpression)[] {
    return this.nodes
      .filter((node) => ts.isCallExpression(node) || ts.isNewExpression(node))
      .filter(({ expression }) => ts.isIdentifier(expression) && expression.text === name);
  }

  /** Every string that an expression may be. A parameter may be whatever its function's callers pass. */
  valuesOf(node: ts.Expression | undefined, followed: ts.Node[] = []): string[] {
    if (!node || followed.includes(node)) return [];
    const of = (part: ts.Expression | undefined): string[] =>
      this.valuesOf(part, [...followed, node]);
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isParenthesizedExpression(node)) return of(node.expression);
    if (ts.isConditionalExpression(node)) return [...of(node.whenTrue), ...of(node.whenFalse)];
    if (ts.isTemplateExpression(node)) {
      // An empty string means "none", and is tested for before a key is made of it.
      const parts = node.templateSpans.flatMap(({ expression, literal }) => [
        of(expression).filter(Boolean),
        [literal.text],
      ]);
      return parts.reduce(product, [node.head.text]);
    }
    const typed = this.literalsOf(this.checker.getTypeAtLocation(node));
    const passed = typed.includes(ANY) ? this.argumentsFor(node).flatMap(of) : [];
    return [...new Set(passed.length ? passed : typed)];
  }

  /** Every string that a list may hold. */
  elementsOf(list: ts.Expression): string[] {
    if (ts.isArrayLiteralExpression(list)) {
      return list.elements.flatMap((one) =>
        ts.isSpreadElement(one) ? this.elementsOf(one.expression) : this.valuesOf(one),
      );
    }
    const element = this.checker.getTypeAtLocation(list).getNumberIndexType();
    return element ? this.literalsOf(element) : [ANY];
  }

  private literalsOf(type: ts.Type): string[] {
    const defined = (this.checker.getBaseConstraintOfType(type) ?? type).getNonNullableType();
    const members = defined.isUnion() ? defined.types : [defined];
    return members.map((member) =>
      member.isStringLiteral() || member.isNumberLiteral() ? String(member.value) : ANY,
    );
  }

  private argumentsFor(node: ts.Expression): ts.Expression[] {
    const parameter = ts.isIdentifier(node)
      ? this.checker.getSymbolAtLocation(node)?.valueDeclaration
      : undefined;
    if (!parameter || !ts.isParameter(parameter)) return [];
    const owner = parameter.parent;
    const name = ts.isVariableDeclaration(owner.parent)
      ? owner.parent.name
      : ts.isFunctionDeclaration(owner) && owner.name;
    if (!name) return [];
    const index = owner.parameters.indexOf(parameter);
    const calls = this.callsTo(name.getText()).filter(
      (call) => this.checker.getResolvedSignature(call)?.declaration === owner,
    );
    return calls.flatMap((call) => call.arguments?.[index] ?? parameter.initializer ?? []);
  }
}

export function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}
