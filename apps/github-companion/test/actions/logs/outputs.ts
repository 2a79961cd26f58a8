/** What common tools print when they fail, with the lines that a person would need and those they would not. */

export const OUTPUTS = {
  jest: {
    output: `  console.error
    Error: card declined
        at Object.<anonymous> (/home/runner/work/shop/cart.test.js:1:42)
\x1b[0m\x1b[7m\x1b[1m\x1b[31m FAIL \x1b[39m\x1b[22m\x1b[27m\x1b[0m ./cart.test.js
\x1b[1m\x1b[31m  \x1b[1m● \x1b[22m\x1b[1mcart › adds tax\x1b[39m\x1b[22m

    expect(received).toEqual(expected) // deep equality

      Object {
        "currency": "EUR",
    -   "total": 119,
    +   "total": 107,
      }

      at Object.toEqual (cart.test.js:2:78)
      at runTest (node_modules/jest-runner/build/index.js:315:7)

  ● cart › is empty

    TypeError: Cannot read properties of undefined (reading 'length')

PASS ./other.test.js`,
    needed: ['● cart › adds tax', '+   "total": 107', 'cart.test.js:2:78', 'TypeError: Cannot read'],
    unwanted: ['card declined', 'jest-runner'],
  },
  vitest: {
    output: ` FAIL  src/cart.test.ts > cart > adds tax
AssertionError: expected 107 to be 119 // Object.is equality
 ❯ src/cart.test.ts:5:17`,
    needed: ['adds tax', 'expected 107 to be 119', 'cart.test.ts:5:17'],
  },
  'node --test': {
    output: `✖ failing tests:

test at n.mjs:2:18
✖ rounds (0.513081ms)
  AssertionError [ERR_ASSERTION]: 1.5 == 2
      at TestContext.<anonymous> (file:///home/runner/work/shop/n.mjs:2:35)
      at Test.run (node:internal/test_runner/test:1432:25)`,
    summary: '✖ rounds (0.513081ms)\nℹ tests 2',
    needed: ['✖ rounds', '1.5 == 2', 'n.mjs:2:35'],
    unwanted: ['node:internal'],
  },
  mocha: {
    output: `  1 failing

  1) cart
       adds tax:
     AssertionError: expected 107 to equal 119
      at Context.<anonymous> (test/cart.js:9:20)`,
    summary: '    1) adds tax',
    needed: ['expected 107 to equal 119', 'test/cart.js:9:20'],
  },
  pytest: {
    output: `=================================== FAILURES ===================================
___________________________________ test_tax ___________________________________

    def test_tax():
        total = 107
>       assert total == 119
E       assert 107 == 119

test_cart.py:4: AssertionError
=========================== short test summary info ============================
FAILED test_cart.py::test_tax - assert 107 == 119`,
    needed: [
      '>       assert total',
      'E       assert 107 == 119',
      'test_cart.py:4',
      'FAILED test_cart.py::test_tax',
    ],
  },
  'go test -v': {
    output: `=== RUN   TestRetry
    retry_test.go:20: error: timeout, retrying
--- PASS: TestRetry (0.00s)
=== RUN   TestTax
    cart_test.go:12: got 107, want 119
--- FAIL: TestTax (0.00s)
=== RUN   TestOther`,
    needed: ['got 107, want 119', '--- FAIL: TestTax'],
    unwanted: ['retrying'],
  },
  'go test': {
    output:
      '--- FAIL: TestTax (0.00s)\n    cart_test.go:12: got 107, want 119\nFAIL\nFAIL\texample.com/shop\t0.002s',
    needed: ['got 107, want 119', 'example.com/shop'],
  },
  'cargo test': {
    output: `test handles_error ... ok
test adds_tax ... FAILED

failures:

---- adds_tax stdout ----

thread 'adds_tax' (5883) panicked at src/lib.rs:4:16:
assertion \`left == right\` failed
  left: 107
 right: 119
stack backtrace:
   1: core::panicking::panic_fmt
             at /rustc/59807616e1fa/library/core/src/panicking.rs:80:14`,
    needed: ['src/lib.rs:4:16', 'left: 107', 'right: 119'],
    unwanted: ['handles_error', 'panic_fmt'],
  },
  rustc: {
    output: `   Compiling thiserror v2.0.3
\x1b[1m\x1b[91merror[E0425]\x1b[0m: cannot find value \`rate\` in this scope
 --> src/lib.rs:2:13
  |
2 |     total * rate
  |             ^^^^ not found in this scope`,
    needed: ['error[E0425]: cannot find', 'src/lib.rs:2:13', 'total * rate'],
    unwanted: ['thiserror'],
  },
  'tsc under a problem matcher': {
    output: `##[error]a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.
##[error]a.ts(2,61): error TS2322: Type 'A' is not assignable to type 'B'.
  The types of 'b.c' are incompatible between these types.`,
    needed: ['a.ts(1,7)', 'a.ts(2,61)', "types of 'b.c'"],
  },
  eslint: {
    output: `/home/runner/work/shop/src/cart.js
  1:1  warning  Unexpected console statement  no-console
  2:1  warning  Unexpected console statement  no-console
  3:7  error  'rate' is never used  no-unused-vars`,
    needed: ['src/cart.js', "'rate' is never used"],
  },
  gradle: {
    output: `CartTest > addsTax() FAILED
    org.opentest4j.AssertionFailedError at CartTest.java:14
> Task :app:test FAILED
FAILURE: Build failed with an exception.
* What went wrong:
Execution failed for task ':app:test'.
> There were failing tests.
* Try:
> Run with --scan to get full insights.`,
    needed: ['addsTax() FAILED', 'CartTest.java:14', 'There were failing tests'],
    unwanted: ['--scan'],
  },
  maven: {
    output: `[ERROR] shop.CartTest.addsTax -- Time elapsed: 0.01 s <<< FAILURE!
org.opentest4j.AssertionFailedError: expected: <119> but was: <107>
\tat org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)
\tat shop.CartTest.addsTax(CartTest.java:14)`,
    needed: ['expected: <119> but was: <107>', 'CartTest.java:14'],
  },
  gcc: {
    output:
      "cart.c:3:10: error: 'rate' undeclared\n    3 |   return rate;\nmake: *** [Makefile:2: cart] Error 1",
    needed: ['cart.c:3:10', 'return rate'],
  },
  'a Python script': {
    output: `Traceback (most recent call last):
  File "build.py", line 3, in <module>
    import yaml
ModuleNotFoundError: No module named 'yaml'`,
    needed: ['File "build.py", line 3', "No module named 'yaml'"],
  },
  'a Docker build': {
    output: "#9 4.120 src/a.ts(1,7): error TS2304: Cannot find name 'rate'.\n#9 4.121 \n#9 4.130 ● adds tax",
    needed: ['TS2304', 'adds tax'],
  },
  'an action that gives up': {
    output: `Downloaded thiserror v2.0.3\nDownloaded error-code v3.3.2\n${'.\n'.repeat(9)}Error: release refused with 403\n${'retrying\n'.repeat(30)}##[error]Too many retries.`,
    needed: ['refused with 403', 'Too many retries'],
    unwanted: ['thiserror', 'error-code'],
  },
  'npm ci': {
    output: 'npm error code EUSAGE\nnpm error Missing: left-pad@1.3.0 from lock file',
    needed: ['EUSAGE', 'Missing: left-pad'],
  },
};
