import { generateKeyPairSync } from 'node:crypto';
import { noise } from './support.js';

const HEX = '0123456789abcdef';
const DIGITS = '1234567890';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const base64 = (text) => Buffer.from(text).toString('base64');

/** One made-up token in each provider's format, by the label that a finding gives it. */
export const TOKENS = {
  '1Password token': `ops_${base64(JSON.stringify({ email: 'robot@shop.internal', secretKey: noise(201) }))}`,
  'Anthropic API key': `sk-ant-api03-${noise(93, 2)}AA`,
  'AWS credential': `AKIA${noise(16, 3, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567')}`,
  'Cloudflare token': `cfut_${noise(40, 4)}${noise(8, 4, HEX)}`,
  'Databricks token': `dapi${noise(32, 5, HEX)}`,
  'DigitalOcean token': `dop_v1_${noise(64, 6, HEX)}`,
  'Discord webhook': `discord.com/api/webhooks/${noise(18, 7, DIGITS)}/${noise(68, 7)}`,
  'Docker token': `dckr_pat_${noise(27, 8)}`,
  'E2B API key': `e2b_${noise(40, 9, HEX)}`,
  'Figma token': `figd_${noise(40, 10)}`,
  'GitHub token': `ghp_${noise(36, 11)}`,
  'GitLab token': `glpat-${noise(20, 12)}`,
  'Google OAuth secret': `GOCSPX-${noise(28, 13)}`,
  'Grafana token': `glsa_${noise(32, 14)}_${noise(8, 14, HEX)}`,
  'Groq API key': `gsk_${noise(52, 15)}`,
  'Hugging Face token': `hf_${noise(34, 16, LETTERS)}`,
  'Linear API key': `lin_api_${noise(40, 17)}`,
  'Notion token': `ntn_${noise(11, 18, DIGITS)}${noise(35, 18)}`,
  'npm token': `npm_${noise(36, 19)}`,
  'OpenAI API key': `sk-${noise(20, 20)}${base64('OpenAI')}${noise(20, 21)}`,
  'API key': `sk-proj-${noise(48, 22)}`,
  'Pinecone API key': `pcsk_${noise(6, 23)}_${noise(63, 23)}`,
  'PyPI token': `pypi-AgE${noise(150, 24)}`,
  'SendGrid API key': `SG.${noise(22, 25)}.${noise(43, 26)}`,
  'Shopify token': `shpat_${noise(32, 27, HEX)}`,
  'Slack credential': `xoxb-${noise(12, 28, DIGITS)}-${noise(13, 29, DIGITS)}-${noise(24, 30)}`,
  'Stripe key': `sk_live_${noise(24, 31)}`,
  'Stripe webhook secret': `whsec_${noise(32, 32)}`,
  'Tailscale key': `tskey-auth-${noise(12, 33)}-${noise(32, 34)}`,
  'Vault token': `hvs.${noise(95, 35)}`,
  'Vercel token': `vcp_${noise(56, 36)}`,
};

export const PRIVATE_KEY = generateKeyPairSync('ec', { namedCurve: 'P-384' })
  .privateKey.export({ type: 'pkcs8', format: 'pem' })
  .toString();
