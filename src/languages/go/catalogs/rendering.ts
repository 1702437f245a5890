import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const [HTML, TEXT] = ['html/template', 'text/template'];
const GO = { engines: ['go'] };
const EXECUTE = { ...GO, template: ['receiver'], variables: [1] };
const EXECUTE_NAMED = { ...GO, template: [1], variables: [2], companions: ['receiver'] };
// text/template escapes nothing, and mostly writes files and mails.
const UNESCAPED_PAGE = { escapes: false, when: [{ argument: 0, is: ['net/http.ResponseWriter'] }] };
const OWNERS = [HTML, TEXT].flatMap((owner) => [owner, `${owner}.Template`]);

/** The calls that render template files. */
export const RENDERING: Catalog = {
  types: [HTML, TEXT].map((owner) => ({
    name: members([owner, `${owner}.Template`], 'New Must Funcs Parse ParseFiles ParseGlob ParseFS Lookup Clone'),
    is: `${owner}.Template`,
  })),
  // A loaded template keeps the names of its files.
  propagators: [{ name: members(OWNERS, 'Must ParseFiles ParseFS Lookup'), from: ['all'], effect: 'either' }],
  renders: [
    { ...EXECUTE, name: `${HTML}.Template.Execute` },
    { ...EXECUTE_NAMED, name: `${HTML}.Template.ExecuteTemplate` },
    { ...EXECUTE, ...UNESCAPED_PAGE, name: `${TEXT}.Template.Execute` },
    { ...EXECUTE_NAMED, ...UNESCAPED_PAGE, name: `${TEXT}.Template.ExecuteTemplate` },
    {
      ...GO,
      name: ['github.com/gin-gonic/gin.Context.HTML', 'github.com/labstack/echo.Context.Render'],
      template: [1],
      variables: [2],
    },
    { ...GO, name: 'github.com/gofiber/fiber.Ctx.Render', template: [0], variables: [1] },
  ],
};
