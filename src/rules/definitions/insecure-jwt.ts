import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const insecureJwt = defineRule({
  id: 'insecure-jwt',
  group: 'Access',
  title: 'Unverified token',
  summary: 'A JSON Web Token is trusted without a check of its signature.',
  help: 'Anyone can write a token with any claims. It blocks where a token from the request is decoded, never verified, and says who the caller is. Allowing the algorithm `none` is reported too. Reading the expiry, or the issuer or key id before verifying, is not. Verify the token with a key and a fixed list of algorithms.',
  cwe: [347],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'javascript',
    bad: `const jwt = require('jsonwebtoken');

function authenticate(req, res, next) {
  req.user = jwt.decode(req.cookies.token);
  next();
}`,
    good: `const jwt = require('jsonwebtoken');

function authenticate(req, res, next) {
  req.user = jwt.verify(req.cookies.token, process.env.JWT_KEY, { algorithms: ['HS256'] });
  next();
}`,
  },
  wording: undefined,
  taint: undefined,
});
