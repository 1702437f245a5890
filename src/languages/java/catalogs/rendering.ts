import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const VIEW = { engines: ['thymeleaf', 'jsp', 'handlebars'], attributes: true };
const MODEL_AND_VIEW = 'org.springframework.web.servlet.ModelAndView';
const DISPATCHERS = [
  'javax.servlet.http.HttpServletRequest.getRequestDispatcher',
  '*.getServletContext.getRequestDispatcher',
];

/** The calls that render template files. Spring keeps a model's attributes with the request. */
export const RENDERING: Catalog = {
  types: [{ name: DISPATCHERS, is: 'javax.servlet.RequestDispatcher' }],
  propagators: [
    {
      name: [
        ...members('org.springframework.ui', 'Model.addAttribute ModelMap.addAttribute ModelMap.put'),
        `${MODEL_AND_VIEW}.addObject`,
      ],
      from: [1],
      effect: 'store',
    },
    // These keep the name of their template.
    { name: [MODEL_AND_VIEW, ...DISPATCHERS], from: [0], effect: 'either' },
  ],
  handlers: [
    {
      via: 'decorator',
      name: members(
        'org.springframework.web.bind.annotation',
        'RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping',
      ),
      view: { ...VIEW, unlessAnnotated: ['ResponseBody', 'RestController'], passesAnnotated: 'ModelAttribute' },
    },
  ],
  renders: [
    { ...VIEW, name: MODEL_AND_VIEW, when: [{ argument: 1, matches: '.' }], template: [0], pair: [1, 2] },
    { ...VIEW, name: MODEL_AND_VIEW, when: [{ argument: 1 }], template: [0], variables: [1] },
    { ...VIEW, name: `${MODEL_AND_VIEW}.setViewName`, template: [0] },
    { ...VIEW, name: members('javax.servlet.RequestDispatcher', 'forward include'), template: ['receiver'] },
  ],
};
