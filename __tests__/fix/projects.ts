// One small project for each language. Its `total` leaves out the first price, so [1, 2, 3] gives 5.

export const PYTHON = {
  tools: ['python3'],
  path: 'shop/cart.py',
  files: {
    'shop/__init__.py': '',
    'shop/cart.py': `def total(prices):
    result = 0
    for index in range(1, len(prices)):
        result += prices[index]
    return result


def label(name):
    return name.title()
`,
  },
  faulty: 'for index in range(1, len(prices)):',
  wrong: 'for index in range(2, len(prices)):',
  right: 'for index in range(len(prices)):',
  repro: `from shop.cart import total

result = total([1, 2, 3])
assert result == 6, f"total was {result}"
`,
};

const LOOP = {
  faulty: 'for (let index = 1; index < prices.length; index++) {',
  wrong: 'for (let index = 2; index < prices.length; index++) {',
  right: 'for (let index = 0; index < prices.length; index++) {',
};
const BODY = `  let result = 0;
  ${LOOP.faulty}
    result += prices[index];
  }
  return result;`;

export const JAVASCRIPT = {
  ...LOOP,
  tools: [],
  path: 'src/cart.js',
  files: {
    'package.json': '{ "name": "shop" }\n',
    'src/cart.js': `function total(prices) {\n${BODY}\n}\n\nmodule.exports = { total };\n`,
  },
  repro: `const assert = require('node:assert');
const { total } = require('./src/cart');

const result = total([1, 2, 3]);
assert.strictEqual(result, 6, 'total was ' + result);
`,
};

export const ES_MODULE = {
  ...JAVASCRIPT,
  files: {
    'package.json': '{ "name": "shop", "type": "module" }\n',
    'src/cart.js': `export function total(prices) {\n${BODY}\n}\n`,
  },
};

export const TYPESCRIPT = {
  ...LOOP,
  tools: [],
  path: 'src/cart.ts',
  files: {
    'package.json': '{ "name": "shop" }\n',
    'src/money.ts': 'export type Price = number;\n\nexport enum Currency {\n  Euro,\n}\n',
    'src/cart.ts': `import { Currency, Price } from './money';

export const currency = Currency.Euro;

export function total(prices: readonly Price[]): number {\n${BODY}\n}\n`,
  },
  repro: `import assert from 'node:assert';
import { total } from './src/cart';

const result: number = total([1, 2, 3]);
assert.strictEqual(result, 6, 'total was ' + result);
`,
};

export const JAVA = {
  tools: ['javac'],
  path: 'src/main/java/shop/Cart.java',
  files: {
    'src/main/java/shop/Cart.java': `package shop;

public class Cart {
    public static int total(int[] prices) {
        int result = 0;
        for (int index = 1; index < prices.length; index++) {
            result += prices[index];
        }
        return result;
    }
}
`,
  },
  faulty: 'for (int index = 1; index < prices.length; index++) {',
  wrong: 'for (int index = 2; index < prices.length; index++) {',
  right: 'for (int index = 0; index < prices.length; index++) {',
  repro: `import shop.Cart;

public class Repro {
    public static void main(String[] args) {
        int result = Cart.total(new int[] {1, 2, 3});
        if (result != 6) throw new AssertionError("total was " + result);
    }
}
`,
};

export const GO = {
  tools: ['go'],
  path: 'cart/cart.go',
  files: {
    'go.mod': 'module example.com/shop\n\ngo 1.21\n',
    'cart/cart.go': `package cart

func Total(prices []int) int {
	result := 0
	for index := 1; index < len(prices); index++ {
		result += prices[index]
	}
	return result
}
`,
  },
  faulty: 'for index := 1; index < len(prices); index++ {',
  wrong: 'for index := 2; index < len(prices); index++ {',
  right: 'for index := 0; index < len(prices); index++ {',
  repro: `package main

import (
	"fmt"
	"os"

	"example.com/shop/cart"
)

func main() {
	if result := cart.Total([]int{1, 2, 3}); result != 6 {
		fmt.Println("total was", result)
		os.Exit(1)
	}
}
`,
};

export const PROJECTS = { Python: PYTHON, JavaScript: JAVASCRIPT, TypeScript: TYPESCRIPT, Java: JAVA, Go: GO };

/** The project with further files, or others in the place of its own. */
export const withFiles = (project, files) => ({ ...project, files: { ...project.files, ...files } });

/** The project with its faulty file under another name and, if given, rewritten. */
export function movedTo(project, path, rewrite = (source) => source) {
  const { [project.path]: source, ...others } = project.files;
  return { ...project, path, files: { ...others, [path]: rewrite(source) } };
}

export const mended = ({ files, path, faulty, right }) => ({ ...files, [path]: files[path].replace(faulty, right) });
