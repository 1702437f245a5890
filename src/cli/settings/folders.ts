import path from 'node:path';
import { xdgFolder } from '../../config/operator.js';

export function userConfigFile(): string {
  return path.join(xdgFolder(process.env, 'config'), 'config.yml');
}

export function historyFolder(): string {
  return path.join(xdgFolder(process.env, 'state'), 'history');
}
