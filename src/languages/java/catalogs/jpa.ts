import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const MANAGER = 'javax.persistence.EntityManager';
const QUERIES = 'createQuery createNativeQuery createSQLQuery createSelectionQuery createMutationQuery';

export const JPA: Catalog = {
  types: [
    { name: 'jakarta.persistence', is: 'javax.persistence' },
    {
      name: [
        'javax.persistence.EntityManagerFactory.createEntityManager',
        ...members('org.hibernate', 'Session SessionFactory.openSession SessionFactory.getCurrentSession'),
      ],
      is: MANAGER,
    },
  ],
  sinks: [
    {
      rule: 'sql-injection',
      name: [...members(MANAGER, QUERIES), 'org.hibernate.criterion.Restrictions.sqlRestriction'],
      arguments: [0],
      form: 'text',
    },
    { rule: 'sql-injection', name: members('*', QUERIES), arguments: [0], form: 'sql' },
  ],
  // Criteria queries and named parameters bind their values.
  propagators: [
    {
      name: ['*.setParameter', ...members('javax.persistence.criteria.CriteriaBuilder', 'equal notEqual like literal')],
      from: [],
    },
  ],
};
