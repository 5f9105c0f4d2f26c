import { CLASSROOM_OPERATIONS } from '../../../classroom/operations'
import { RECORD_OPERATIONS } from '../../../records/worker/operations'
import { serveOperations } from '../../../records/worker/serve'

serveOperations({ ...RECORD_OPERATIONS, ...CLASSROOM_OPERATIONS })
