/**
 * The same small program in each language: an import, a documented type with a documented method that
 * calls `round_up`, and a private helper that has that call only in a string.
 */
export const SAMPLES = {
  python: {
    path: 'cart.py',
    text: `from money import round_up

LIMIT = 3


class Cart(Base):
    """Holds items."""

    @cached
    def total(
        self, rate
    ):
        """Sums the prices."""
        def taxed(price):
            return price * rate
        return round_up(taxed(1))


def _helper():
    return "round_up(0)"
`,
    symbols: [
      'value LIMIT 3-3',
      'type Cart 6-16',
      'function Cart.total 9-16',
      'function Cart.total.taxed 14-15',
      'function _helper 19-20',
    ],
    imports: [{ source: 'money', name: 'round_up' }],
  },
  javascript: {
    path: 'cart.js',
    text: `const { round_up } = require('./money');

const LIMIT = 3;

/** Holds items. */
export class Cart extends Base {
  /** Sums the prices. */
  total(rate) {
    const taxed = (price) => price * rate;
    return round_up(taxed(1));
  }
}

function helper() {
  return 'round_up(0)';
}

app.get('/cart', (request, response) => {
  response.send(helper());
});
`,
    symbols: [
      'value LIMIT 3-3',
      'type Cart 5-12',
      'function Cart.total 7-11',
      'function Cart.total.taxed 9-9',
      'function helper 14-16',
      "block app.get('/cart') 18-20",
    ],
    imports: [{ source: './money', name: 'round_up' }],
  },
  typescript: {
    path: 'cart.ts',
    text: `import { round_up } from './money.js';

const LIMIT = 3 satisfies number;

/** Holds items. */
export class Cart<T> extends Base<T> {
  /** Sums the prices. */
  @cached()
  total(rate: number): number {
    return round_up<number>(rate);
  }
}

interface Item {
  price: number;
}

function helper(): string {
  return 'round_up(0)';
}
`,
    symbols: [
      'value LIMIT 3-3',
      'type Cart 5-12',
      'function Cart.total 7-11',
      'type Item 14-16',
      'value Item.price 15-15',
      'function helper 18-20',
    ],
    imports: [{ source: './money.js', name: 'round_up' }],
  },
  tsx: {
    path: 'cart.tsx',
    text: `import round_up from './money';

/** Holds items. */
export class Cart extends Base {
  /** Sums the prices. */
  total = (rate: number) => {
    return <b>{round_up(rate)}</b>;
  };
}

const helper = () => <i>round_up(0)</i>;
`,
    symbols: ['type Cart 3-9', 'function Cart.total 5-8', 'function helper 11-11'],
    imports: [{ source: './money', name: 'default' }],
  },
  java: {
    path: 'Cart.java',
    text: `import static shop.Money.round_up;

/** Holds items. */
public class Cart extends Base {
  static final int LIMIT = 3;

  /** Sums the prices. */
  @Cached
  public int total(int rate) {
    return round_up(rate);
  }

  private String helper() {
    return "round_up(0)";
  }
}
`,
    symbols: ['type Cart 3-16', 'value Cart.LIMIT 5-5', 'function Cart.total 7-11', 'function Cart.helper 13-15'],
    imports: [{ source: 'shop.Money', name: 'round_up' }],
  },
  go: {
    path: 'cart.go',
    text: `package shop

import . "example.com/money"

const Limit = 3

// Holds items.
type Cart[T any] struct {
	items []T
}

// Sums the prices.
func (c *Cart[T]) Total(rate int) int {
	taxed := func(price int) int {
		return price * rate
	}
	return round_up(taxed(1))
}

func helper() string {
	return "round_up(0)"
}
`,
    symbols: [
      'value Limit 5-5',
      'type Cart 7-10',
      'value Cart.items 9-9',
      'function Cart.Total 12-18',
      'function Cart.Total.taxed 14-16',
      'function helper 20-22',
    ],
    imports: [{ source: 'example.com/money' }],
  },
  rust: {
    path: 'cart.rs',
    text: `use crate::money::{round_up, Coin as Piece};

const LIMIT: u32 = 3;

/// Holds items.
#[derive(Debug)]
pub struct Cart;

impl Cart {
    /// Sums the prices.
    #[inline]
    pub fn total(&self, rate: u32) -> u32 {
        round_up(rate)
    }
}

fn helper() -> &'static str {
    "round_up(0)"
}
`,
    symbols: [
      'value LIMIT 3-3',
      'type Cart 5-7',
      'type Cart 9-15',
      'function Cart.total 10-14',
      'function helper 17-19',
    ],
    imports: [
      { source: 'crate.money', name: 'round_up' },
      { name: 'Coin', local: 'Piece' },
    ],
  },
  ruby: {
    path: 'cart.rb',
    text: `require_relative 'money'

LIMIT = 3

# Holds items.
class Cart < Base
  # Sums the prices.
  def total(rate)
    round_up(rate)
  end

  private

  def helper
    'round_up(0)'
  end
end
`,
    symbols: ['value LIMIT 3-3', 'type Cart 5-17', 'function Cart.total 7-10', 'function Cart.helper 14-16'],
    imports: [{ source: './money' }],
  },
  csharp: {
    path: 'Cart.cs',
    text: `using static Shop.Money;

namespace Shop;

/// <summary>Holds items.</summary>
public class Cart : Base
{
    const int Limit = 3;

    /// <summary>Sums the prices.</summary>
    [Cached]
    public int Total(int rate)
    {
        return round_up(rate);
    }

    private string helper() => "round_up(0)";
}
`,
    symbols: ['type Cart 5-18', 'value Cart.Limit 8-8', 'function Cart.Total 10-15', 'function Cart.helper 17-17'],
    imports: [{ source: 'Shop.Money' }],
  },
  php: {
    path: 'Cart.php',
    text: `<?php
use function Shop\\Money\\round_up;

/** Holds items. */
class Cart extends Base
{
    const LIMIT = 3;

    /** Sums the prices. */
    #[Cached]
    public function total(int $rate): int
    {
        return round_up($rate);
    }

    private function helper()
    {
        return 'round_up(0)';
    }
}
`,
    symbols: ['type Cart 4-20', 'value Cart.LIMIT 7-7', 'function Cart.total 9-14', 'function Cart.helper 16-19'],
    imports: [{ source: 'Shop.Money', name: 'round_up' }],
  },
  c: {
    path: 'cart.c',
    text: `#include "money.h"

#define LIMIT 3

/* Holds items. */
struct Cart {
  int count;
};

/* Sums the prices. */
int total(struct Cart *cart, int rate) {
  return round_up(rate);
}

static const char *helper(void) {
  return "round_up(0)";
}
`,
    symbols: [
      'value LIMIT 3-3',
      'type Cart 5-8',
      'value Cart.count 7-7',
      'function total 10-13',
      'function helper 15-17',
    ],
    imports: [{ source: 'money.h' }],
  },
  cpp: {
    path: 'cart.cpp',
    text: `#include "money.h"

namespace shop {
// Holds items.
class Cart : public Base {
  int count;
};

// Sums the prices.
template <typename T>
T Cart::total(T rate) const {
  return round_up(rate);
}

static const char *helper() {
  return "round_up(0)";
}
}
`,
    symbols: ['type Cart 4-7', 'value Cart.count 6-6', 'function Cart.total 9-13', 'function helper 15-17'],
    imports: [{ source: 'money.h' }],
  },
  kotlin: {
    path: 'Cart.kt',
    text: `import shop.money.round_up

const val LIMIT = 3

/** Holds items. */
class Cart : Base() {
    /** Sums the prices. */
    @Cached
    fun total(rate: Int): Int {
        return round_up(rate)
    }
}

private fun helper(): String {
    return "round_up(0)"
}
`,
    symbols: ['value LIMIT 3-3', 'type Cart 5-12', 'function Cart.total 7-11', 'function helper 14-16'],
    imports: [{ source: 'shop.money', name: 'round_up' }],
  },
};
