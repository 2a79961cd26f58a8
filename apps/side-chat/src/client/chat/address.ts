/** Which chat a component is part of. */
import { createContext, useContext } from 'react';
import type { Question } from '../../contract.ts';

export type Address = Pick<Question, 'chatId' | 'mainId'>;

export const AddressContext = createContext<Address>({ chatId: '', mainId: '' });

export function useAddress(): Address {
  return useContext(AddressContext);
}
