// What the bundler lets a script import besides scripts.
declare module '*.css';

declare module '*.xml' {
  const text: string;
  export default text;
}
