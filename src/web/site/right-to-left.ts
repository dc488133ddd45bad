// Only pages that run from right to left load these styles.
import './right-to-left.css';
