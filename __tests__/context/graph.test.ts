import { expect, it } from 'vitest';
import { neighboursOf } from '../../src/program/graph-report.js';
import { snapshotOf } from '../support/change.js';

/** In each, the first file defines `price`, the second calls it, and the third calls something else of that name. */
const PROJECTS = {
  python: {
    'src/shop/cart.py': 'def price():\n    pass\n',
    'src/shop/pay.py': 'import shop.cart as basket\n\ndef pay():\n    basket.price()\n',
    'src/shop/tax.py': 'from stocks import price\n\nprice()\n',
  },
  javascript: {
    'cart/index.js': 'exports.price = () => 1;\n',
    'pay.js': "const { price: cost } = require('./cart');\nfunction pay() { cost(); }\n",
    'tax.js': 'function price() {}\nprice();\n',
  },
  typescript: {
    'cart.ts': 'export default function price() {}\n',
    'pay.ts': "import { cost } from './all';\nexport const pay = () => cost();\n",
    'tax.ts': "import { cost } from 'stocks';\ncost();\n",
    'all.ts': "export { default as cost } from './cart';\n",
  },
  java: {
    'a/Cart.java': 'package a;\npublic class Cart { public int price() { return 1; } }\n',
    'b/Pay.java': 'package b;\nimport a.*;\nclass Pay { void pay(Cart c) { c.price(); } }\n',
    'b/Tax.java': 'package b;\nclass Tax { void tax(Cart c, Stock s, int price) { s.price(); } }\n',
  },
  go: {
    'cart/cart.go': 'package cart\n\nfunc price() {}\n',
    'cart/pay.go': 'package cart\n\nfunc pay() { price() }\n',
    'tax/tax.go': 'package tax\n\nfunc tax() { price() }\n',
  },
  rust: {
    'src/cart.rs': 'pub fn price() {}\n',
    'src/pay.rs': 'use crate::cart;\nfn pay() { cart::price(); }\n',
    'src/tax.rs': 'use stocks::price;\nfn tax() { price(); }\n',
  },
  ruby: {
    'cart.rb': 'class Cart\n  def price\n    1\n  end\nend\n',
    'pay.rb': 'def pay\n  c = Cart.new\n  c.price\nend\n',
    'tax.rb': 's = Stock.new\ns.price\n',
  },
  csharp: {
    'Shop/Cart.cs': 'public class Cart { public int price() { return 1; } }\n',
    'Web/Pay.cs': 'class Pay { void pay() { var c = new Cart(); c.price(); } }\n',
    'Web/Tax.cs': 'class Tax { void tax(Cart c, Stock s) { s.price(); } }\n',
  },
  php: {
    'src/Cart.php': '<?php\nclass Cart { public function price() {} }\n',
    'web/pay.php': '<?php\nuse App\\Cart;\nfunction pay(Cart $c) { $c->price(); }\n',
    'web/tax.php': '<?php\nfunction tax(Cart $c, Stock $s) { $s->price(); }\n',
  },
  c: {
    'cart.c': 'int price(void) { return 1; }\n',
    'pay.c': 'void pay(void) { price(); }\n',
    'tax.c': 'static int price(void) { return 2; }\nvoid tax(void) { price(); }\n',
  },
  cpp: {
    'cart.cpp': '#include "cart.hpp"\nint Cart::price() { return 1; }\n',
    'pay.cpp': '#include "cart.hpp"\nvoid pay(Cart *c) { c->price(); }\n',
    'tax.cpp': 'void tax(Cart *c, Stock *s) { s->price(); }\n',
    'cart.hpp': 'class Cart {\n  int price();\n};\n',
  },
  kotlin: {
    'a/Cart.kt': 'package a\n\nfun price(): Int = 1\n',
    'b/Pay.kt': 'package b\n\nimport a.price\n\nfun pay() = price()\n',
    'b/Tax.kt': 'package b\n\nimport stocks.price\n\nfun tax() = price()\n',
  },
};

it.each(Object.entries(PROJECTS))('%s: links a call across files, and not its namesake', async (_, files) => {
  const [home, caller] = Object.keys(files);
  const neighbours = async (query) => (await neighboursOf(snapshotOf(files), () => false, query))[0];
  expect((await neighbours(`${home}:price`)).callers.map(({ path }) => path)).toEqual([caller]);
  expect((await neighbours('pay')).callees.map(({ name }) => name)).toContainEqual(expect.stringMatching(/price$/));
});
