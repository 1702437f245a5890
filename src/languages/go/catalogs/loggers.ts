import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const LEVELS = ['Debug', 'Info', 'Warn', 'Error', 'Fatal', 'Panic', 'Print'];
const METHODS = LEVELS.map((level) => `${level} ${level}f ${level}w ${level}ln`).join(' ');
const LOGRUS = 'github.com/sirupsen/logrus';
const ZAP = 'go.uber.org/zap';
const ZEROLOG_EVENT = 'github.com/rs/zerolog.Event';

export const LOGGERS: Catalog = {
  types: [
    { name: members(LOGRUS, 'New Logger Entry WithField WithFields WithError'), is: LOGRUS },
    {
      name: members(ZAP, 'L S NewProduction NewDevelopment SugaredLogger Logger.Sugar Logger.With'),
      is: `${ZAP}.Logger`,
    },
    {
      name: [
        ...members(['github.com/rs/zerolog/log', 'github.com/rs/zerolog.Logger'], LEVELS.join(' ')),
        ...members(ZEROLOG_EVENT, 'Str Err Int'),
      ],
      is: ZEROLOG_EVENT,
    },
  ],
  sinks: [
    {
      rule: 'sensitive-data-logging',
      name: members([LOGRUS, `${ZAP}.Logger`, '*.logger', '*.Logger', '*.log'], METHODS).concat(
        members('*', 'Debugf Infof Warnf Warningf Tracef'),
      ),
    },
    {
      rule: 'sensitive-data-logging',
      name: [...members(LOGRUS, 'WithField WithFields'), ...members(ZEROLOG_EVENT, 'Str Msg Msgf')],
    },
  ],
};
