import { hostLabel } from './host-name.js';
import { TEMPERATURE, windowOf } from './models.js';
import type { Protocol, ProviderSpec } from './types.js';

/** Only to sign for an address that was given whole, with no region beside it. */
const SIGNING_REGION = 'us-east-1';

const thinks = (model: string): boolean => /claude|gpt-oss/.test(model);

const PROTOCOL: Protocol = {
  async load({ endpoint: { apiKey, aws }, model, settings }) {
    const { createAmazonBedrock } = await import('@ai-sdk/amazon-bedrock');
    // With an empty key, the SDK signs.
    const access = { apiKey: apiKey ?? '', region: aws?.region ?? SIGNING_REGION, ...aws?.credentials };
    return createAmazonBedrock({ ...settings, ...access })(model);
  },
  tune({ model, dialect, effort }) {
    if (!dialect.tuning) return {};
    return thinks(model) ? { reasoning: effort } : { temperature: TEMPERATURE };
  },
  thinks,
  cacheMark: (model) => (/claude|nova/.test(model) ? { bedrock: { cachePoint: { type: 'default' } } } : undefined),
  historyNeedsTools: true,
};

export const bedrock: ProviderSpec = {
  label: 'Amazon Bedrock',
  keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
  // AWS credentials are in many environments for other reasons.
  selectors: [],
  keyPage: 'https://console.aws.amazon.com/bedrock/home#/api-keys',
  addressVariable: 'AWS_REGION',
  locate(variables) {
    const { text } = variables;
    const region = hostLabel(variables, text('AWS_REGION') ? 'AWS_REGION' : 'AWS_DEFAULT_REGION', 'us-east-1');
    const [accessKeyId, secretAccessKey] = [text('AWS_ACCESS_KEY_ID'), text('AWS_SECRET_ACCESS_KEY')];
    const credentials =
      accessKeyId && secretAccessKey
        ? { accessKeyId, secretAccessKey, sessionToken: text('AWS_SESSION_TOKEN') }
        : undefined;
    return { baseUrl: region && `https://bedrock-runtime.${region}.amazonaws.com`, aws: { region, credentials } };
  },
  defaultModel: 'global.anthropic.claude-sonnet-5-5',
  window: windowOf,
  concurrency: 12,
  servesEmbeddings: false,
  protocol: () => PROTOCOL,
};
